name: ball
description: Slides straight until something stops it.
moves:
  - {betza: W, repeat: until-blocked}
