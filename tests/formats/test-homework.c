/* Each usual bug is named, and only where it accounts for every fault. */

#include "nq-homework.h"
#include "nq-reader.h"

#define ALL_OF_SIX "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\n"

/* At N=5 the search fills the board without a step back. */
#define DOWN_AND_UP                                                                                \
  "put (0, 0)\nput (1, 2)\nput (2, 4)\nput (3, 1)\nput (4, 3)\n[0, 2, 4, 1, 3]\n"                  \
  "pop (4, 3)\npop (3, 1)\npop (2, 4)\npop (1, 2)\npop (0, 0)\n"

typedef struct
{
  const char *text;
  NqDemand demand;
  gboolean is_right;
  const char *cause;
} Case;

static const Case cases[] = {
  { ALL_OF_SIX "4 solutions found\n", NQ_DEMAND_ALL, TRUE, "" },
  { ALL_OF_SIX "Total: 4\n1 unique solutions\n", NQ_DEMAND_ALL, TRUE, "" },
  { ALL_OF_SIX "No more solutions\n", NQ_DEMAND_ALL, TRUE, "" },
  { ALL_OF_SIX "Total solutions for N=6: 5\n", NQ_DEMAND_ALL, FALSE, "wrong-total" },
  { ALL_OF_SIX "There are 1,004 solutions.\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "wrong-total" },
  { "2 4 6 1 3 5\nThere are 4 solutions\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "2 4 6 1 3 5\nShowing the first 2 solutions\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "No solution here\n2 4 6 1 3 5\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "N = 8\nNumber of solutions: 91\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "wrong-total" },
  { "N = 8\nNo solution exists\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "false-no-solution" },
  { "Enter the number of queens:\n8\nNot possible\n", NQ_DEMAND_ALL, FALSE, "false-no-solution" },
  { "Found 0 solutions for 6 queens\n", NQ_DEMAND_ALL, FALSE, "false-no-solution" },
  { "N = 3\r\nSOLUTION DOES NOT EXIST\r\n", NQ_DEMAND_ALL, TRUE, "" },
  { "1 2 3 4\n2 3 4 1\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "attack-not-tested" },
  { "1 2 3 4\n4 3 2 1\n", NQ_DEMAND_ALL, FALSE, "attack-not-tested" },
  { "1 2 3 4\n2 4 1 3\n2 4 1 3\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { "QQ..\n...Q\nQ...\n..Q.\n\nQQQ.\n...Q\nQ...\n..Q.\n", NQ_DEMAND_ALL, FALSE, "queens-left-on" },
  { "2 4 1 3\n2 4 1 3\n", NQ_DEMAND_ALL, FALSE, "one-shared-board" },
  { "2 4 1 -\n3 1 4 -\n", NQ_DEMAND_ALL, FALSE, "stops-a-row-early" },
  { "1 3 5 2 4\n2 5 3 1 4\n", NQ_DEMAND_ALL, FALSE, "distinct-only" },
  { "1 3 5 2 4\n1 4 2 5 3\n2 solutions\n", NQ_DEMAND_ALL, FALSE, "squares-never-tried" },
  { "1 3 5 2 4\n1 4 2 5 3\n7 solutions\n", NQ_DEMAND_ALL, FALSE, "wrong-total" },
  { ALL_OF_SIX "Nu are solutie!\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "false-no-solution" },
  { ALL_OF_SIX "Brak rozwiązania\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "false-no-solution" },
  { "N = 8\nEach way to set them up = 92\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "Given:\n- 4 - -\nCompleted:\n2 4 1 3\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "Board:\n- 4 - -\nBoard:\n2 4 1 3\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { "2 - - -\n2 4 - -\n2 4 1 -\n2 4 1 3\n2 4 1 3\n2 4 1 3\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "Try 2 - - -\nTry 2 1 - -\nTry 2 4 - -\nTry 2 4 1 -\nTry 2 4 1 1\nTry 2 4 1 1\nTry 2 4 1 3\n",
    NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "Try 2 - - -\nTry 2 1 - -\nTry 2 4 - -\nTry 2 4 1 -\nTry 2 4 1 1\nDone 2 4 1 1\n",
    NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { "1 solution is\n1 3 5 2 4\n2 solution is\n1 4 2 5 3\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { ALL_OF_SIX "Step 153 solution found\n", NQ_DEMAND_ALL, TRUE, "" },
  { "1 way:\n2 4 1 3\n2 way:\n3 1 4 2\n", NQ_DEMAND_ALL, TRUE, "" },
  { "Enter N:1 solution:\n(1,2) (2,4) (3,1) (4,3)\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "2 4 1 3\n2 4 1 -\n2 4 - -\n2 - - -\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "2 4 1 3\n2 4 1 -\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { ALL_OF_SIX "Clashes left\n0\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "[2, -1, -1, -1] ok\n[2, 0, -1, -1] ok\n[2, 0, 0, -1]\n[2, 0, 3, -1] ok\n[2, 0, 3, 1] ok\n",
    NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "2 4 1 3\n", NQ_DEMAND_ALL, FALSE, "first-only" },
  { "N = 8\n[0, 2, 4, 1, 3]\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { "N = 8\n" ALL_OF_SIX, NQ_DEMAND_GOOD_BOARDS, FALSE, "wrong-size" },
  { DOWN_AND_UP, NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { DOWN_AND_UP, NQ_DEMAND_ALL, FALSE, "first-only" },
  { "N = 4\nput (0, 0)\nput (1, 2)\npop (1, 2)\nput (1, 3)\npop (1, 3)\npop (0, 0)\nNo solution\n",
    NQ_DEMAND_GOOD_BOARDS, FALSE, "false-no-solution" },
  { "Count: 3\n" ALL_OF_SIX, NQ_DEMAND_GOOD_BOARDS, FALSE, "wrong-total" },
  { "Count: 4\n" ALL_OF_SIX, NQ_DEMAND_ALL, TRUE, "" },
  { "count = 0\n" ALL_OF_SIX, NQ_DEMAND_ALL, TRUE, "" },
  { "Count: 2\n2 4 1 3\nCount: 3\n3 1 4 2\n", NQ_DEMAND_ALL, TRUE, "" },
  { ALL_OF_SIX "Keine Lo\u0308sung\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "false-no-solution" },
  { ALL_OF_SIX "Count: 3\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "wrong-total" },
  { ALL_OF_SIX "Solution does not exist\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "false-no-solution" },
  { ALL_OF_SIX "Calls: 153\nTime: 3 ms\n", NQ_DEMAND_ALL, TRUE, "" },
  { "N = 5: 10 solutions\nN = 6: 4 solutions\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "N = 5: 10 solutions\nN = 6: 10 solutions\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "wrong-total" },
  { "4 2\n5 10\n6 4\n7 40\n8", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "4 2\n5 10\n6 5\n7 40\n8", NQ_DEMAND_GOOD_BOARDS, FALSE, "wrong-total" },
  { "Start: 1 2 3 4\nEnd: 2 4 1 3\n", NQ_DEMAND_LAST, TRUE, "" },
  { "Start: 2 4 1 3\nEnd: 1 2 3 4\n", NQ_DEMAND_LAST, FALSE, "attack-not-tested" },
  { "[-1, -1, -1, -1]\n[1, 3, 0, 2]\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "Start: [0, 0, 0, 0]\nEnd: [1, 3, 0, 2]\n", NQ_DEMAND_GOOD_BOARDS, TRUE, "" },
  { "0 0 0 0\n1: 2 4 1 3\n2: 3 1 4 2\n", NQ_DEMAND_ALL, TRUE, "" },
  { "1: 0 0 0 0\n2: 3 1 4 2\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { "Found [0, 0, 0, 0]\nFound [3, 1, 4, 2]\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { "0 0 0 0\n2 4 1 3\n0 0 0 0\n3 1 4 2\n", NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { "2 4 1 3\n{\"n\":4,\"queens\":[]}", NQ_DEMAND_GOOD_BOARDS, FALSE, "" },
  { "[2, -1, -1, -1]\n[2, 0, -1, -1]\n[2, 0, 3, -1]\n[2, 0, 3, 1]\n", NQ_DEMAND_GOOD_BOARDS, TRUE,
    "" },
};

static NqHomework *
mark (const char *text, NqDemand demand, gboolean by_family)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NqReading) reading =
      nq_read_text (text, strlen (text), (NqReadingHints){ 0 }, NQ_NO_PROGRESS, NULL);
  NqHomework *homework = nq_homework_new (reading, demand, by_family, NQ_NO_PROGRESS, &error);

  g_test_message ("%s", text);
  g_assert_no_error (error);

  return homework;
}

static void
test_causes (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqHomework) homework = mark (cases[i].text, cases[i].demand, FALSE);

      g_assert_cmpint (nq_homework_is_right (homework), ==, cases[i].is_right);
      g_assert_cmpstr (nq_cause_get_key (homework->cause.kind), ==, cases[i].cause);
    }
}

static void
test_by_family (void)
{
  g_autoptr (NqHomework) right = mark ("5 3 1 4 2\n2 5 3 1 4\n", NQ_DEMAND_ALL, TRUE);
  g_autoptr (NqHomework) wrong = mark ("1 3 5 2 4\n5 3 1 4 2\n", NQ_DEMAND_ALL, TRUE);

  g_assert_true (nq_homework_is_right (right));
  g_assert_cmpuint (wrong->marking->counts[NQ_GRADE_REPEAT], ==, 1);
  g_assert_cmpuint (nq_homework_count_missing (wrong), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/homework/causes", test_causes);
  g_test_add_func ("/homework/by-family", test_by_family);

  return g_test_run ();
}
