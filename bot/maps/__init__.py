"""Reads a GM's file into a `ProvinceMap`: a picture with or without its names, GeoJSON, or YAML.

`doubts`, `limits`, `names_file` and `yaml_file` are light. The rest need NumPy, SciPy, scikit-image or Shapely, and
are imported only inside the jobs of `bot/host/engine/map_jobs.py`.
"""
