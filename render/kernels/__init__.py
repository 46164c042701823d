"""Compiled pixel work. Pixels are 32-bit words, 0xAARRGGBB; light is four floats, BGRA."""
