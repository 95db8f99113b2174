a(T):sb(T-1)
b(T):ra(T-1)
a(5)
# bytes: 14
# commands: srsrs
# status: finished
