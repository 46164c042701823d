"""The commands, and what they share.

A command is a module with `add_to(commands)`, which declares its options, and `execute(options)`,
and a line in `parser.COMMANDS`. Every such module is imported for `--help`, so it imports the
physics, the presets and pygame inside `execute`.
"""
