#!/usr/bin/env python3
"""Writes the Parquet and ORC files beside it with pyarrow. SchemasTest writes the Avro ones."""
import pathlib
import pyarrow as pa, pyarrow.orc as orc, pyarrow.parquet as pq

here = pathlib.Path(__file__).parent


def write(name, *columns):
    table = pa.table([values for _, values in columns], names=[name for name, _ in columns])
    pq.write_table(table, here / f"{name}.parquet", store_schema=False, write_statistics=False)
    orc.write_table(table, here / f"{name}.orc")


def said(role, *parts):
    return {"role": role, "parts": [{"kind": kind, "text": text} for kind, text in parts]}


write("chat",
      ("id", [1, 2, 3, 4]),
      ("messages", [[said("user", ("say", "hi"), ("ask", "why")), said("bot"), said(None, ("say", "anon"))], [], None,
                    [None, said("bot", ("say", None), ("say", "yo"))]]),
      ("titles", pa.array([[("en", "elm"), ("de", "Ulme")], [], None, [("en", "oak")]], pa.map_(pa.string(), pa.string()))))
write("names", ("text", ["left"]), ("text", ["right"]), ("a.b", ["dotted"]), ("a", [{"b": "nested", "c": "inner"}]),
      ("x.y", ["alone"]), ("Word", ["upper"]), ("word", ["lower"]))
write("types", ("string", ["café"]), ("bytes", ["café".encode("cp1252")]), ("int", pa.array([None], pa.int32())),
      ("time", pa.array([None], pa.timestamp("ms"))), ("nan", [float("nan")]), ("number", [7]))
pq.write_table(pa.table({"text": pa.nulls(2)}), here / "untyped.parquet", store_schema=False)
summary = pq.read_metadata(here / "types.parquet")
summary.set_file_path("types.parquet")
summary.write_metadata_file(here / "summary.parquet")
