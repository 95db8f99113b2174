a:a
sa
# bytes: 4
# commands: s
# status: exhausted
