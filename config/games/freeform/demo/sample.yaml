# What `turnwarden demo freeform` plays: each turn's orders, and the GM's rulings, edits and story.
preset: adventure
turns:
  - orders: {Ada: I pick the lock of the crypt., Bo: "push\nI hold the torch and listen."}
    rulings: {Ada: "The lock gives way, and so does a dart trap.", Bo: Something below is counting coins.}
    edit: health Ada -3; glory Ada, Bo +2
    story: The door swings in on a stair that goes down a long way.
  - orders: {Ada: "rest\nI creep down the stair.", Bo: "tend Ada\nI call out a greeting."}
    rulings: {Ada: You reach the hoard unseen., Bo: "A ghost answers, glad of the company."}
    edit: give Ada "Silver crown"; conditions Bo Haunted 2; glory Ada, Bo +4
    story: The ghost was the king's treasurer, and his sums have never come out.
  - orders: {Ada: I put the crown back., Bo: I help him with his sums.}
    rulings: {Ada: It was the crown that was missing., Bo: "The books balance, and he fades with a smile."}
    edit: take Ada "Silver crown"; glory Ada, Bo +4
    story: You climb back into the morning, poor and famous.
