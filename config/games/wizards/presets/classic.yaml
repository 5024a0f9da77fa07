about: One small city each, and play until one wizard is left.
