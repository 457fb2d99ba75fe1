package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.read.WordLists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordListsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "云原生 500 n/数据库 7/客服 nz/iPhone 5 nz = 云原生/数据库/客服/iPhone",
        "鬼滅の刃,鬼滅 の 刃,キメツ ノ ヤイバ,カスタム名詞/JR東海,JR東海,ジェイアールトウカイ,名詞 = 鬼滅の刃/JR東海",
        "a/ | a list/the    | article/is are |verbs = a/the/is/are",
        "a/# a comment/#### /the # article/#tag = a/the/#tag",
        "大数据 10 ORG/c# 3/Edu Trust认证 2000/云端　10/的,我们,the = 大数据/c#/Edu Trust认证/云端/的,我们,the",
        "Windows 10/New York/1,000/C#/a|b = Windows 10/New York/1,000/C#/a|b",
        "iPhone 15 pro = iPhone 15 pro",
        "iPhone 6 s/Windows 10 = iPhone 6 s/Windows 10",
        "Windows 10/小米 14 = Windows 10/小米 14",
        "小米 14 pro/红米 note 13 = 小米 14 pro/红米 note 13",
        "New York/Los Angeles/小米 14 = New York/Los Angeles/小米 14",
        "台中/台北/和服/云原生 500 n = 台中/台北/和服/云原生",
        "c# 3/c++ 3/云原生 n 500/iPhone 15 pro = c#/c++/云原生/iPhone 15 pro",
        "easy_install 3 eng/pip 5 = easy_install/pip",
        "台北/小米 14 = 台北/小米/小米 14",
        "云原生 500 brand = 云原生/云原生 500 brand",
        "云原生 500 n/客服 7 nz/鸿蒙 9 brand = 云原生/客服/鸿蒙/鸿蒙 9 brand",
        "甲 1/乙 2/丙 3/丁 4/戊 5/己 6/庚 7/辛 8/壬 9/癸 10 = 甲/乙/丙/丁/戊/己/庚/辛/壬/癸",
        "word\t12/세종시 세종 시 = word/세종시"
      })
  void aListIsReadAsItsToolWouldReadIt(String lines, String words) throws IOException {
    assertThat(WordLists.read(Files.writeString(folder.resolve("list"), lines.replace('/', '\n'))))
        .containsExactly(words.split("/"));
  }
}
