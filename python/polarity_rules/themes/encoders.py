"""Pretrained sentence encoders, which run on this machine. Only their files are downloaded."""

import json
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from time import monotonic
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from polarity_rules.errors import PolarityError
from polarity_rules.progress import Progress, silent
from polarity_rules.themes.vectors import Matrix, unit

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_SAFETENSORS = "model.safetensors"
_WEIGHTS = ("onnx/model_quantized.onnx", _SAFETENSORS, "onnx/model.onnx", "model.onnx")
_LONGEST_PIECES, _BATCH_PIECES = 64, 768


class UnavailableError(PolarityError):
    """Why an encoder cannot be had just now, and what to do about it."""


class SentenceEncoder:
    """A model on the Hugging Face hub or in a folder, as ONNX or as a BERT's safetensors."""

    def __init__(self, name: str, progress: Progress = silent) -> None:
        self.name, self._progress = name, progress
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        # Threads that spin while they wait would take the cores from the next step.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            if name == MULTILINGUAL:
                self._require_extra()
            graph: Path | bytes = (weights := self._fetch(*_WEIGHTS))
            self._rows: Matrix | None = None
            if weights.name == _SAFETENSORS:
                self._require_extra()
                from polarity_rules.themes.bert import as_onnx

                config = json.loads(self._fetch("config.json").read_bytes())
                graph, self._rows = as_onnx(config, weights)
            self._session = onnxruntime.InferenceSession(graph, options)
            self._tokenizer = Tokenizer.from_file(str(self._fetch("tokenizer.json"))).compile()
        except UnavailableError:
            raise
        except Exception as error:  # The hub, its client and the two runtimes share no other class.
            cause = str(error).strip().partition("\n")[0][:120].rstrip(".")
            raise UnavailableError(
                f"the encoder {name} could not be had ({cause}). Build again with a network, or "
                "give --encoder a folder that holds it"
            ) from None

    def encode(self, texts: Sequence[str], what: str = "statements") -> Matrix:
        """Give each of one or more texts a unit vector: the mean of its word pieces'."""
        cut = Truncation(_LONGEST_PIECES)
        pieces = [x.ids for x in self._tokenizer.encode_batch(texts, padding=None, truncation=cut)]
        lengths = np.array([len(each) for each in pieces])
        # Texts of like length share a batch, so that little of it is padding.
        order = lengths.argsort(kind="stable")
        batches = np.split(
            order, 1 + np.diff(lengths[order].cumsum() // _BATCH_PIECES).nonzero()[0]
        )
        started, means = monotonic(), []
        for batch in batches:
            mask = (np.arange(lengths[batch[-1]]) < lengths[batch, None]).astype(np.int64)
            ids = np.zeros_like(mask)
            ids[mask > 0] = np.concatenate([pieces[row] for row in batch])
            given: dict[str, object]
            given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
            if self._rows is not None:
                given["rows"] = self._rows[ids]
            inputs = {each.name: given[each.name] for each in self._session.get_inputs()}
            vectors = self._session.run(None, inputs)[0]
            means.append(np.einsum("btd,bt->bd", vectors, mask.astype(np.float32)))
            left = (monotonic() - started) * (len(batches) / len(means) - 1)
            self._progress(f"Encoding {len(texts):,} {what} ({left:.0f} s left)")
        return unit(np.concatenate(means)[order.argsort()])

    def _fetch(self, *files: str) -> Path:
        """Give the first of some files that the model has. The hub is asked only once for it."""
        if Path(self.name).is_dir():
            found = [path for file in files if (path := Path(self.name, file)).is_file()]
        else:
            import huggingface_hub as hub

            cached = (hub.try_to_load_from_cache(self.name, file) for file in files)
            if not (found := [Path(path) for path in cached if isinstance(path, str)]):
                for file in filter(hub.list_repo_files(self.name).__contains__, files):
                    return Path(hub.hf_hub_download(self.name, file, tqdm_class=self._bar()))
        if not found:
            raise FileNotFoundError(f"it has no {' or '.join(files)}")
        return found[0]

    def _bar(self) -> Any:
        from tqdm import tqdm

        show, name = self._progress, self.name

        class Bar(tqdm):  # type: ignore[misc]
            """Goes where the build's progress goes, which need not be this process's terminal."""

            def __init__(self, *arguments: Any, **given: Any) -> None:
                shape = {"disable": False, "desc": f"Downloading {name}", "ncols": 120}
                super().__init__(*arguments, **given | shape)

            def display(self, *_: object, **__: object) -> None:
                show(str(self))

        return Bar

    def _require_extra(self) -> None:
        if not (find_spec("onnx") and find_spec("safetensors")):
            raise UnavailableError(
                f"the encoder {self.name} needs the multilingual extra. Install it with "
                '`pip install ".[multilingual]"`, and build again'
            )
