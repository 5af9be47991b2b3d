# Words that several lessons share. A lesson's own file is searched first.
angle: angle
bearing: bearing
bullet: bullet
center: centre
count: count
difference: difference
direction: direction
distance: distance
error: error
heading: heading
hit: hit
length: length
lifetime: lifetime
miss: miss
missile: missile
mistake: version
none: none
radius: radius
ship: your ship
speed: speed
target: target
time: time
turn: turn
turnRate: turn rate
turret: turret
velocity: velocity
