title: Your progress
start: New here? Begin with
resume: Continue where you left off
finished: Every exercise passed. Now build your own
legend: A ring marks a goal reached, dashes a draft, a tick a pass.
draft: Draft saved.
goal: Goal reached.
passed: Exercise passed.
unsaved: This browser's storage is blocked or full, so your work is not being saved. Everything still runs, but copy your code before you leave the page.
unreadable: Some work saved for this lesson could not be read. It is damaged, or comes from a newer version of this site. It has been left as it is, and new work is saved beside it.
