#pragma once

#include <string_view>

namespace solverkit::rogue {

inline constexpr int svg_cell_side = 48;

/// Each shape has the middle of its cell at 0 0. A step is drawn rightwards, and is then turned.
/// One that is walked both ways bows to its right, so that its two arrows lie apart.
inline constexpr std::string_view svg_shapes = R"svg(<defs>
<pattern id="hatch" width="8" height="8" patternUnits="userSpaceOnUse">
<path d="M-2 2l4-4M0 8l8-8M6 10l4-4" stroke="#c2410c" stroke-opacity=".45"/></pattern>
<rect id="wall" x="-24" y="-24" width="48" height="48" fill="#6b645e"/>
<rect id="far" x="-24" y="-24" width="48" height="48" fill="#cfccc7"/>
<rect id="zone" x="-68" y="-68" width="136" height="136" rx="14" fill="url(#hatch)" stroke="#c2410c" stroke-width="1.5"/>
<rect id="small-zone" x="-25" y="-25" width="50" height="50" rx="9" fill="url(#hatch)" stroke="#c2410c" stroke-width="2"/>
<rect id="monster" x="-15" y="-15" width="30" height="30" rx="7" fill="#7f1d1d" stroke="#fff" stroke-width="2"/>
<path id="woken" fill="#b91c1c" stroke="#fff" stroke-width="2"
 d="M0-25l6 10 12-3-3 12 10 6-10 6 3 12-12-3-6 10-6-10-12 3 3-12-10-6 10-6-3-12 12 3z"/>
<g id="rogue"><circle r="15" fill="#1e40af" stroke="#fff" stroke-width="2"/><text y="5" fill="#fff">@</text></g>
<circle id="coin" r="14" fill="#fbbf24" stroke="#451a03" stroke-width="2"/>
<g id="taken"><use xlink:href="#coin"/><text y="6">$</text></g>
<g id="missed"><circle r="14" fill="#fff" stroke="#451a03" stroke-width="2" stroke-dasharray="2 4.3"/>
<text y="6">$</text><path d="M-9 9l18-18" stroke="#b91c1c" stroke-width="2"/></g>
<g id="walled"><rect x="-18" y="-18" width="36" height="36" fill="none" stroke="#1c1917" stroke-width="3"/>
<use xlink:href="#missed"/></g>
<path id="straight-edge" d="M0 0h48" stroke="#fff" stroke-width="8"/>
<path id="slanting-edge" d="M0 0h68" stroke="#fff" stroke-width="8"/>
<path id="straight" d="M0 0h48" stroke="#1d4ed8" stroke-width="3.5"/>
<path id="slanting" d="M0 0h68" stroke="#1d4ed8" stroke-width="3.5"/>
<path id="straight-head" d="M33 0l-9-6v12z" fill="#172554"/>
<path id="slanting-head" d="M45 0l-9-6v12z" fill="#172554"/>
<path id="straight-bowed-edge" d="M0 0q24 16 48 0" fill="none" stroke="#fff" stroke-width="7"/>
<path id="slanting-bowed-edge" d="M0 0q34 16 68 0" fill="none" stroke="#fff" stroke-width="7"/>
<path id="straight-bowed" d="M0 0q24 16 48 0" fill="none" stroke="#1d4ed8" stroke-width="3"/>
<path id="slanting-bowed" d="M0 0q34 16 68 0" fill="none" stroke="#1d4ed8" stroke-width="3"/>
<path id="straight-bowed-head" d="M31 8l-11-5.5v11z" fill="#172554"/>
<path id="slanting-bowed-head" d="M41 8l-11-5.5v11z" fill="#172554"/>
<path id="straight-zigzag" d="M0 0h13l2-5 4 10 4-10 2 5h3m0-4l8 4-8 4z"/>
<path id="slanting-zigzag" d="M0 0h17l2.5-5 5 10 5-10 5 10 5-10 2.5 5h4m0-4l8 4-8 4z"/>
<g id="straight-waking" fill="none"><use xlink:href="#straight-zigzag" stroke="#fff" stroke-width="7"/>
<use xlink:href="#straight-zigzag" stroke="#b91c1c" stroke-width="3"/></g>
<g id="slanting-waking" fill="none"><use xlink:href="#slanting-zigzag" stroke="#fff" stroke-width="7"/>
<use xlink:href="#slanting-zigzag" stroke="#b91c1c" stroke-width="3"/></g>
</defs>
)svg";

}  // namespace solverkit::rogue
