about: Play until one power is left.
