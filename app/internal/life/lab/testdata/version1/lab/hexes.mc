[M2] (colony)
#R B2/S12H
#C Colony drawing 1, y upward
$$$$$$$***$
4 0 0 1 0
5 0 0 2 0
6 0 0 3 0
7 0 4 0 0
