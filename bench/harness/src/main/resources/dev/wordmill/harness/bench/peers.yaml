name: peers
description: How does Wordmill compare with the textbook jobs and with DuckDB?
trials: 3
seed: 1
jobs:
  - {datasets: en, sizes: 60MB, tokenizers: whitespace, combiners: [none, hadoop, in-mapper]}
  - {datasets: en, sizes: 60MB, tokenizers: icu}
  - {datasets: en, sizes: 60MB, programs: [textbook, textbook-tuned, textbook-hashmap, textbook-mapred, textbook-split, textbook-icu, textbook-icu-hashmap, duckdb]}
