w():ssr
w()w
# bytes: 6
# commands: ssrssr
# status: finished
