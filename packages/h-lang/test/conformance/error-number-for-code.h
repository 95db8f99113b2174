a(X):X
a(3)
# problems: type-mismatch
