number: Lesson {number}
