name: English
# Shown on every translated page.
modelMade: This translation was made by a language model, and no native speaker has reviewed it.
original: Read the English original
