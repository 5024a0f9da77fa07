about: Those who play later begin with a little money, to make up for it.
starts: {purse: 7}
