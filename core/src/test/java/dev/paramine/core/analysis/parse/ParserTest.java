package dev.paramine.core.analysis.parse;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.analysis.values.ValueType;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  private static final Pattern SLOT = Pattern.compile("\\[(\\w+)]");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [name] acquired [name] for [money].   | VBD | nsubj>1 root obj>1 case>4 obl>1 punct>1
          [name] beat [name] [score].           | VBD | nsubj>1 root obj>1 obl>1 punct>1
          [name] borders [name].                | VBZ | nsubj>1 root obj>1 punct>1
          [name] named [name] chief executive.  | VBD | nsubj>1 root obj>1 amod>4 xcomp>1 punct>1
          [name] shares rose [percentage].      | VBD | compound>1 nsubj>2 root obl>2 punct>2
          [name] was founded by [name].         | VBN | nsubj:pass>2 aux:pass>2 root case>4 obl>2 punct>2
          [name] is a city.                     | NN  | nsubj>3 cop>3 det>3 root punct>3
          """)
  void parsesShortSentences(String sentence, Pos ofRoot, String arcs) {
    Tree tree = parse(sentence);

    assertThat(tree.pos(tree.root())).isEqualTo(ofRoot);
    assertThat(
            IntStream.range(0, tree.size())
                .mapToObj(at -> tree.dep(at) + (at == tree.root() ? "" : ">" + tree.head(at)))
                .collect(joining(" ")))
        .isEqualTo(arcs);
  }

  @Test
  void findsTheClausesOfALongSentence() {
    Tree tree =
        parse(
            "[name], a maker of chips, said on [date] that it had bought [name], which is based in"
                + " [name].");

    assertThat(
            IntStream.range(0, tree.size())
                .filter(at -> at != tree.root())
                .mapToObj(
                    at -> tree.form(at) + " " + tree.dep(at) + " " + tree.form(tree.head(at))))
        .contains(
            "[name] nsubj said",
            "maker appos [name]",
            "[date] obl said",
            "bought ccomp said",
            "based acl:relcl [name]");
  }

  @Test
  void neverSeesTheTextOfASlot() {
    Tree odd =
        Tree.parse(
            "The sued Was for of.",
            List.of(
                new Mention(0, 3, null),
                new Mention(9, 12, null),
                new Mention(17, 19, ValueType.MONEY)));

    assertThat(odd.pack()).isEqualTo(parse("[name] sued [name] for [money].").pack());
  }

  @Test
  void anEmptySentenceHasNoArcs() {
    assertThat(Parser.builtIn().parse(List.of())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"!", "( ", "😀", "\uD83D", "\0", "東京 ", "İ ", "and ", "[name] "})
  void anyRunGivesATree(String piece) {
    assertIsProjectiveTree(parse(piece));
    assertIsProjectiveTree(parse(piece.repeat(2000)));
  }

  @Test
  void wordsInAnyOrderGiveTheSameTreeOnAnyThread() {
    List<String> words =
        List.of("the [name] , of said [date] which shares and \" to cut .".split(" "));
    Random random = new Random(1);
    List<String> sentences =
        IntStream.range(1, 100)
            .mapToObj(
                size ->
                    random.ints(size, 0, words.size()).mapToObj(words::get).collect(joining(" ")))
            .toList();

    List<Tree> trees = sentences.parallelStream().map(ParserTest::parse).toList();

    trees.forEach(ParserTest::assertIsProjectiveTree);
    assertThat(trees.stream().map(Tree::pack))
        .containsExactlyElementsOf(sentences.stream().map(one -> parse(one).pack()).toList());
  }

  private static void assertIsProjectiveTree(Tree tree) {
    assertThat(IntStream.range(0, tree.size()).filter(at -> tree.dep(at) == Dep.ROOT))
        .containsExactly(tree.root());
    assertThat(tree.first(tree.root())).isZero();
    assertThat(tree.last(tree.root())).isEqualTo(tree.size() - 1);
    for (int at = 0; at < tree.size(); at++) {
      int inChildren =
          tree.children(at).stream()
              .mapToInt(child -> tree.last(child) - tree.first(child) + 1)
              .sum();
      assertThat(inChildren).isEqualTo(tree.last(at) - tree.first(at));
    }
  }

  private static Tree parse(String template) {
    return Tree.parse(template, SLOT.matcher(template).results().map(ParserTest::slot).toList());
  }

  private static Mention slot(MatchResult found) {
    String kind = found.group(1).toUpperCase(Locale.ROOT);
    return new Mention(
        found.start(), found.end(), kind.equals("NAME") ? null : ValueType.valueOf(kind));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          It Cannot go, nor cannoted. | It Can not go , nor cannoted .
          They didn't re-enter the U.S. | They did n't re-enter the U.S.
          It was no. 1, then nos. | It was no. 1 , then nos.
          Wait... north-west, café x2 | Wait ... north-west , café x2
          """)
  void plainWordsAreCutAsThePatternCutsThem(String sentence, String leaves) {
    assertThat(Leaf.of(sentence, List.of()))
        .extracting(Leaf::text)
        .containsExactly(leaves.split(" "));
  }
}
