about: The same as classic, in which those who play later begin with a little money.
