SIGN_UP = ["Night Owl\r", "y", "hoot hoot\r", "hoot hoot\r"]
