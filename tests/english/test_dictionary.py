from lemminflect import Inflections, Lemmatizer, config
from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec

from presup.english.syntax.dictionary import dictionary


def test_each_word_is_decoded_as_lemminflect_decodes_it():
    dictionary()
    for whole, lazy in (
        (LemmaLUCodec.load(config.lemma_lu_fn), Lemmatizer().lemma_dict),
        (InflectionLUCodec.load(config.inflection_lu_fn), Inflections().infl_dict),
    ):
        assert {word: lazy.get(word, {}) for word in whole} == whole
        assert lazy.get("zzyzx", {}) == {}
