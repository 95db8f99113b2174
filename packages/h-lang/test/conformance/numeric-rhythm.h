a(T):sa(T-4)ra(T+41)
a(44)
# bytes: 12
# commands: sssssssssssrssssss
# status: truncated
