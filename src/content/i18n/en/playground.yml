# Under each lesson. The playground itself is in English only.
open: Open in the playground
usesLesson: These patterns use this lesson. Take one apart, and make it your own.
