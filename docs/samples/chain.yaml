charFilters:
  - htmlStrip
tokenizer: standard
filters:
  - lowercase
  - {name: stop, words: stop.txt}
  - {name: snowballPorter, language: English}
