"""`/server test:true`: tries everything that a game needs in one channel."""
