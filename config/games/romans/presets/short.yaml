about: A campaign of three years, won at a revenue of 1,000
last_year: 218
victory: 1000
