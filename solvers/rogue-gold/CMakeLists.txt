solverkit_solver(
  answer.cpp count.cpp rogue.cpp typed_maps.cpp
  counting/sweep.cpp
  drawing/svg.cpp drawing/text.cpp
  exploring/flood.cpp exploring/reasons.cpp exploring/route.cpp exploring/whole_map.cpp
  reading/lines.cpp reading/pack.cpp reading/rows.cpp reading/vector_pack.cpp)
