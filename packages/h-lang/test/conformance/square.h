g(A):sslg(A-1)
g(4)
# bytes: 10
# commands: sslsslsslssl
# status: finished
