sources = files(
  'nq-limits.h',
  'nq-progress.h',
  'board/nq-attacks.c', 'board/nq-attacks.h',
  'board/nq-bits.h',
  'board/nq-board.c', 'board/nq-board.h',
  'board/nq-board-grid.c', 'board/nq-board-grid.h',
  'board/nq-random.h',
  'board/nq-squares.c', 'board/nq-squares.h',
  'board/nq-symmetry.c', 'board/nq-symmetry.h',
  'completion/nq-bound.c', 'completion/nq-bound.h',
  'completion/nq-completion.c', 'completion/nq-completion.h',
  'completion/nq-completion-problem.c', 'completion/nq-completion-problem.h',
  'completion/nq-mask-kernels.h',
  'completion/nq-mask-search.c', 'completion/nq-mask-search.h',
  'completion/nq-open-squares.c', 'completion/nq-open-squares.h',
  'completion/nq-outlook.h',
  'completion/nq-sweep.c', 'completion/nq-sweep.h',
  'completion/nq-sweep-kernel.h',
  'counting/colours/nq-colour-kernels.h',
  'counting/colours/nq-colours.c',
  'counting/colours/nq-credits.c', 'counting/colours/nq-credits.h',
  'counting/colours/nq-groups.c', 'counting/colours/nq-groups.h',
  'counting/colours/nq-line-sets.c', 'counting/colours/nq-line-sets.h',
  'counting/colours/nq-pairing.c', 'counting/colours/nq-pairing.h',
  'counting/colours/nq-placements.c', 'counting/colours/nq-placements.h',
  'counting/colours/nq-queen-class.c', 'counting/colours/nq-queen-class.h',
  'counting/colours/nq-row-choices.c', 'counting/colours/nq-row-choices.h',
  'counting/colours/nq-tally.c', 'counting/colours/nq-tally.h',
  'counting/nq-count.c', 'counting/nq-count.h',
  'counting/nq-count-part.h',
  'counting/nq-count-plan.c', 'counting/nq-count-plan.h',
  'counting/nq-families.c',
  'counting/nq-frontier.c',
  'counting/nq-frontier-kernel.h',
  'counting/nq-half-turn.c',
  'counting/nq-join.c',
  'counting/nq-join-kernels.h',
  'counting/nq-key-layout.c', 'counting/nq-key-layout.h',
  'counting/nq-keys.h',
  'counting/nq-listing.c', 'counting/nq-listing.h',
  'counting/nq-prefix-totals.c', 'counting/nq-prefix-totals.h',
  'counting/nq-quadrants.c', 'counting/nq-quadrants.h',
  'counting/nq-selection.c', 'counting/nq-selection.h',
  'counting/nq-symmetric.c',
  'counting/nq-uses.h',
  'marking/nq-cause.c', 'marking/nq-cause.h',
  'marking/nq-marking.c', 'marking/nq-marking.h',
  'marking/nq-offsets.h',
  'marking/nq-run-faults.c',
  'marking/nq-run.c', 'marking/nq-run.h', 'marking/nq-run-private.h',
  'puzzle/nq-hint.c', 'puzzle/nq-hint.h',
  'puzzle/nq-puzzle.c', 'puzzle/nq-puzzle.h',
  'puzzle/nq-rules.c', 'puzzle/nq-rules.h',
  'search/nq-backtrack.c',
  'search/nq-brute-force.c',
  'search/nq-comparison.c', 'search/nq-comparison.h',
  'search/nq-fewest.c',
  'search/nq-formula.c',
  'search/nq-hill-climb.c',
  'search/nq-line-counts.c', 'search/nq-line-counts.h',
  'search/nq-method.c', 'search/nq-method.h',
  'search/nq-min-conflicts.c',
  'search/nq-move.c', 'search/nq-move.h',
  'search/nq-node-board.c', 'search/nq-node-board.h',
  'search/nq-restart.c', 'search/nq-restart.h',
  'search/nq-search.c', 'search/nq-search.h',
  'search/nq-search-types.h',
  'search/nq-subtree-kernel.h',
  'search/nq-timeline.c', 'search/nq-timeline.h',
  'simd/nq-kernels.c', 'simd/nq-kernels.h',
  'simd/nq-simd.c', 'simd/nq-simd.h',
  'simd/nq-vector.h',
  'tree/nq-estimate.c', 'tree/nq-estimate.h',
  'tree/nq-levels.c', 'tree/nq-levels.h',
  'tree/nq-tree.c', 'tree/nq-tree.h',
  'tree/nq-tree-refine.c', 'tree/nq-tree-refine.h',
  'tree/nq-tree-view.c', 'tree/nq-tree-view.h',
)
folders = include_directories('.', 'board', 'completion', 'counting', 'counting/colours',
  'marking', 'puzzle', 'search', 'simd', 'tree')
uses = [glib_dep, config_dep, math_dep]

kernel_sources = files(
  'completion/kernels/nq-mask-kernel.c',
  'completion/kernels/nq-sweep-kernel.c',
  'counting/kernels/nq-frontier-kernel.c',
  'counting/kernels/nq-halves-kernel.c',
  'counting/kernels/nq-match-kernel.c',
  'counting/kernels/nq-pairs-kernel.c',
  'counting/kernels/nq-placements-kernel.c',
  'search/kernels/nq-levels-kernel.c',
  'search/kernels/nq-subtree-kernel.c',
)
kernel_headers = files(
  'counting/kernels/nq-block.h',
  'counting/kernels/nq-key-set.h',
  'counting/kernels/nq-split.h',
  'search/kernels/nq-rows.h',
)

includes = custom_target(input: sources + kernel_sources + kernel_headers, kwargs: checked,
  command: [check_includes, 'gio/|glib-object|glib/|cairo|pthread|stdio|threads|unistd', '@INPUT@'])

# Only the kernels are compiled for a wider instruction set, and nq-simd.c picks among them.
instruction_sets = {'none': ['-DNQ_LANES=1']}
if have_x86_kernels
  avx2 = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  instruction_sets += {
    'avx2': ['-DNQ_LANES=8', avx2],
    'avx512': ['-DNQ_LANES=16', avx2, '-mavx512f', '-mavx512bw'],
  }
endif

kernels = []
foreach name, flags : instruction_sets
  kernels += static_library('nq-kernels-' + name, kernel_sources, includes,
    c_args: [flags, '-O3', '-DNQ_KERNEL_SIMD=' + name],
    include_directories: folders, dependencies: uses)
endforeach

engine_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-engine', sources, includes, include_directories: folders, dependencies: uses,
    link_with: kernels))
