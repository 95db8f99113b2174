s(T):fps(T-1)
s(3)t
# letters: fpt
# bytes: 10
# commands: fpfpfpt
# status: finished
