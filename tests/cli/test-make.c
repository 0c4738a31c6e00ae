/* The commands that make something: generate and render. */
#include "mc-run.h"

static void
test_generate (void)
{
  g_autoptr (McRun) run = mc_run ("mirrorcave generate --difficulty Medium --seed 7 --size 18x12"
                                  " --classic >a.txt && mirrorcave export a.txt",
                                  0);

  mc_run_assert_json (run, "$.difficulty", "['medium']");
  mc_run_assert_json (run, "$.width", "[18]");
  mc_run_assert_json (run, "$.height", "[12]");
  g_assert_null (strstr (run->out, "◆"));
  mc_assert_prints ("mirrorcave solve a.txt", 0, "Best solutions: 1\n");
}

static void
test_seed_decides (void)
{
  g_autoptr (McRun) first = mc_run ("mirrorcave generate --difficulty easy --seed -1", 0);
  g_autoptr (McRun) again =
      mc_run ("LANGUAGE=cs mirrorcave generate --seed=-1 --difficulty=easy", 0);
  g_autoptr (McRun) other = mc_run ("mirrorcave generate --difficulty easy --seed 2", 0);

  g_assert_cmpstr (first->out, ==, again->out);
  g_assert_cmpstr (first->out, !=, other->out);
}

static void
test_bad_recipes (void)
{
  mc_assert_complains ("mirrorcave generate --classic --spectrum", 2, "not both");
  mc_assert_complains ("mirrorcave generate --seed 1", 2, "--difficulty");
  mc_assert_complains ("mirrorcave generate --difficulty tough --seed 1", 2,
                       "easy, medium or hard");
  mc_assert_complains ("mirrorcave generate --difficulty easy", 2, "--seed");
  mc_assert_complains ("mirrorcave generate --difficulty easy --seed 1.5", 2, "--seed");
  mc_assert_complains ("mirrorcave generate --difficulty easy --seed 1 --size 4x9", 2, "5 to 100");
  mc_assert_complains ("mirrorcave generate --difficulty easy --seed 1 --size 20", 2, "--size");
}

static void
test_render_formats (void)
{
  mc_write_level ("pack/a.txt", 1, 1, ONE_TURN);
  mc_write_level ("pack/b.txt", 2, 2, TWO_TURNS);
  mc_assert_prints ("mirrorcave render pack/a.txt -o a.png && head -c4 a.png | tail -c3", 0, "PNG");
  mc_assert_prints ("mirrorcave render pack/*.txt --output a.SVG && cat a.SVG", 0, "<svg");
  mc_assert_prints ("mirrorcave render pack --solution -o a.pdf && head -c4 a.pdf", 0, "%PDF");
  mc_assert_prints ("mirrorcave render pack/a.txt --solution -o b.png && cmp a.png b.png", 1,
                    "differ");
}

static void
test_render_order (void)
{
  mc_write_level ("pack/a.txt", 2, 1, ONE_TURN);
  mc_write_level ("pack/b.txt", 1, 2, TWO_TURNS);
  mc_assert_prints (
      "mirrorcave render pack -o pack.png && mirrorcave render pack/b.txt pack/a.txt -o ba.png"
      " && cmp pack.png ba.png && echo same",
      0, "same");
  mc_assert_prints ("mirrorcave render pack/a.txt pack/b.txt -o ab.png && cmp ab.png ba.png", 1,
                    "differ");
}

static void
test_render_follows_the_pack_file (void)
{
  mc_write_level ("pack/a.txt", 7, 1, ONE_TURN);
  mc_write_level ("pack/b.txt", 3, 2, TWO_TURNS);
  mc_write_level ("loose/a.txt", 1, 1, ONE_TURN);
  mc_write_level ("loose/b.txt", 2, 2, TWO_TURNS);
  mc_assert_prints ("echo 'Order=7;3;' > pack/pack.ini && mirrorcave render pack -o pack.png"
                    " && mirrorcave render loose/a.txt loose/b.txt -o ab.png"
                    " && cmp pack.png ab.png && echo same",
                    0, "same");
  mc_assert_complains ("echo 'Order=7;x;' > pack/pack.ini && mirrorcave render pack -o a.pdf", 1,
                       "pack.ini:1:9");
  mc_assert_complains ("mirrorcave render pack/pack.ini -o a.pdf", 2, "Name the pack");
}

static void
test_render_refusals (void)
{
  mc_write_level ("good.txt", 1, 1, ONE_TURN);
  mc_write_level ("tight.txt", 2, 1, TWO_TURNS);
  mc_write_file ("empty.txt", "");
  mc_write_file ("a.pdf", "An earlier booklet");
  mc_assert_complains ("mirrorcave render good.txt", 2, "--output");
  mc_assert_complains ("mirrorcave render good.txt -o a.gif", 2, ".pdf");
  mc_assert_complains ("mirrorcave render good.txt -o good.txt/a.pdf", 2, "good.txt/a.pdf");
  mc_assert_complains ("mirrorcave render good.txt missing.txt -o a.pdf", 2, "missing.txt");
  mc_assert_complains ("mirrorcave render good.txt empty.txt -o a.pdf", 1, "empty.txt");
  mc_assert_complains ("mirrorcave render tight.txt --solution -o a.pdf", 1, "takes 2 mirrors");
  mc_assert_prints ("cat a.pdf", 0, "An earlier booklet");
}

static void
test_render_writes_safely (void)
{
  mc_write_level ("good.txt", 1, 1, ONE_TURN);
  mc_assert_prints ("touch real.svg && chmod 640 real.svg && ln -s real.svg link.svg"
                    " && mirrorcave render good.txt -o link.svg && test -L link.svg"
                    " && grep -q svg real.svg && stat -c %a real.svg",
                    0, "640");
  mc_assert_complains ("ln -s good.txt own.svg && mirrorcave render good.txt -o own.svg", 2,
                       "would overwrite");
  mc_assert_complains ("mirrorcave render good.txt -o nowhere/a.pdf", 2,
                       "“nowhere/a.pdf”: No such");
  mc_assert_prints ("cat good.txt", 0, "max_mirrors");
}

static void
test_render_agrees_with_validate (void)
{
  mc_write_level ("pack/hall.txt", 2, 1, ONE_TURN);
  mc_assert_prints ("ln -s hall.txt pack/link.txt && ln -s pack/hall.txt outside.txt"
                    " && mirrorcave validate pack pack/hall.txt outside.txt",
                    0, "1 level checked");
  mc_assert_prints (
      "mirrorcave render pack pack/hall.txt outside.txt -o all.png"
      " && mirrorcave render outside.txt -o one.png && cmp all.png one.png && echo same",
      0, "same");

  mc_write_level ("pack/hall (conflicted copy).txt", 2, 2, TWO_TURNS);
  mc_assert_prints ("mirrorcave validate pack", 1, "copy).txt:1:5: The id 2 is already used");
  mc_assert_prints ("mirrorcave validate pack/*copy* pack/hall.txt", 1, "copy).txt:1:5: The id 2");
  mc_assert_complains ("mirrorcave render pack -o a.pdf", 1, "copy).txt:1:5: The id 2");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/generate/follows-the-recipe", test_generate);
  g_test_add_func ("/generate/seed-alone-decides-the-level", test_seed_decides);
  g_test_add_func ("/generate/bad-recipe-is-explained", test_bad_recipes);
  g_test_add_func ("/render/ending-chooses-the-format", test_render_formats);
  g_test_add_func ("/render/pack-comes-by-id-and-files-as-given", test_render_order);
  g_test_add_func ("/render/pack-comes-in-its-order-with-places-as-numbers",
                   test_render_follows_the_pack_file);
  g_test_add_func ("/render/refusal-leaves-the-old-file-alone", test_render_refusals);
  g_test_add_func ("/render/keeps-links-modes-and-its-input", test_render_writes_safely);
  g_test_add_func ("/render/agrees-with-validate-on-ids-and-repeats",
                   test_render_agrees_with_validate);
  return g_test_run ();
}
