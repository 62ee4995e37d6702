/* The words that are evidence for a size, a claim, or which number of a pair is the row. A word is
 * known by its first five letters, which covers its endings and often its neighbouring languages.
 * Chinese has no spaces, so there each character counts.
 */

#include "nq-words.h"

#include <string.h>

#define STEM_LETTERS 5

static const struct
{
  NqMeanings meaning;
  const char *stems;
} vocabulary[] = {
  { NQ_WORD_ROW, " row rows fila rengl linha ligne zeile reihe riga wiers строк ряд 行 " },
  { NQ_WORD_COLUMN, " col cols colum colun colon coloa spalt kolum столб 列 " },
  { NQ_WORD_QUEEN, " queen reina rainh reine regin dame damen dama damas hetma vezir ферзе 后 " },
  { NQ_WORD_SIZE, " size dimen tamañ taman taill größe groes rozmi разме " },
  { NQ_WORD_BOARD, " board chess grid table tabul échiq brett доски " },
  { NQ_WORD_ENTER, " enter input inser many intro ingre digit infor entre geben podaj введи 输 " },
  { NQ_WORD_SOLUTION,
    " solut soluc soluç soluz solus soluț lösun losun loesu oplos rozwi решен çözüm answe arran"
    " way ways řešen rieše megol lösni løsni ratka rješe rešen nghiệ cách 解 种 種 " },
  { NQ_WORD_TOTAL, " total count gesam insge всего 共 总 " },
  { NQ_WORD_NUMBER, " numbe num numer númer numar nombr canti quant many anzah liczb колич 数 " },
  { NQ_WORD_DISTINCT, " disti uniqu unica única funda symme " },
  { NQ_WORD_MEASURE,
    " time times tempo tiemp temps zeit s ms sec secon segun call calls node nodes step steps"
    " itera gener geraç gerac tries moves cost fitne score confl attac rate avera 时 次 " },
  { NQ_WORD_SOME,
    " first last far max limit least most more other anoth furth más mais weite showi shown expec"
    " print branc per if from tried check teste explo visit evalu consi exami attem candi parti"
    " inval wrong curre this here 第 " },
  { NQ_WORD_NOT,
    " no not doesn don nicht kein keine sin sem não nao pas aucun non nessu ningu nenhu nu nie brak"
    " nem nincs není geen niet ingen inga yok tidak không khong не нет 无 無 没 沒 不 " },
  { NQ_WORD_IMPOSSIBLE, " unsat infea impos " },
  { NQ_WORD_FILLER, " the of is are a for with be found possi de del des do da la le el der es " },
};

static NqMeanings
look_up (const char *start, const char *end)
{
  char key[4 * STEM_LETTERS + 3] = " ";
  char *out = key + 1;
  NqMeanings meanings = 0;

  for (guint i = 0; i < STEM_LETTERS && start < end; i++)
    {
      gunichar letter = g_utf8_get_char (start);
      gunichar with_accent;

      for (start = g_utf8_next_char (start);
           start < end && g_unichar_compose (letter, g_utf8_get_char (start), &with_accent);
           start = g_utf8_next_char (start))
        letter = with_accent;
      out += g_unichar_to_utf8 (g_unichar_tolower (letter), out);
    }
  *out = ' ';

  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    if (strstr (vocabulary[i].stems, key) != NULL)
      meanings |= vocabulary[i].meaning;

  return meanings;
}

NqMeanings
nq_find_meanings (const char *word, gsize length)
{
  NqMeanings meanings = 0;

  if (!g_unichar_iswide (g_utf8_get_char (word)))
    return look_up (word, word + length);

  for (const char *at = word; at < word + length; at = g_utf8_next_char (at))
    meanings |= look_up (at, g_utf8_next_char (at));

  return meanings;
}
