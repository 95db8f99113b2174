a:ssla
a
# bytes: 6
# commands: sslsslsslsslsslssl
# status: truncated
