ss
rr
# problems: extra-main
