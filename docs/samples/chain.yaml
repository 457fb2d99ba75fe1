charFilters:
  - htmlStrip
tokenizer: standard
filters:
  - lowercase
  - {name: stop, words: stop.list}
  - {name: snowballPorter, language: English}
