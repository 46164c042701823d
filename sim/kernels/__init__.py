"""Compiled code: functions of floats and arrays that allocate nothing."""
