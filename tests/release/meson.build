# What the first release wrote and offered, which every later one must keep.
