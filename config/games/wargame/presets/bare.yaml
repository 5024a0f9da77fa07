about: Nobody begins with any money, as in 1991, so playing first is a large edge.
starts: {purse: 0}
