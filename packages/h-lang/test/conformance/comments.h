// A square.
a(T):ssra(T-1) # a side: two steps
# and now, go!
a(2)//twice
# bytes: 10
# commands: ssrssr
# status: finished
