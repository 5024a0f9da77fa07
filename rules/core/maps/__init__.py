"""Maps of provinces, for any game: the one form, its checks, and what makes or changes one without a picture.

`form`, `checks`, `naming` and `sources` are plain Python. The other modules need NumPy, SciPy or Shapely, so import
them inside the function that calls them.
"""
