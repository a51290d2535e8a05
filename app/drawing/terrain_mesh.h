#pragma once

#include "app/drawing/pieces.h"
#include "core/grid/terrain.h"

namespace tileproof {

/// Takes what is drawn on flat ground at the origin onto a tile's top.
QMatrix4x4 ontoTile(Point cell, const TileShape& shape);

/// Likewise onto a cell's tile, or onto the table where it has none.
QMatrix4x4 ontoCell(const Terrain& terrain, Point cell);

/// The tiles as columns, without the faces that their neighbours hide.
Mesh terrainMesh(const Pieces& pieces, const Terrain& terrain);

/// The parts of the tiles that move, at some time.
Mesh movingTerrainMesh(const Pieces& pieces, const Terrain& terrain, float seconds);

/// The table under a map, with a square for each cell that has no tile, in the colours of a piece.
Mesh tableMesh(const Terrain& terrain, const Piece& table);

}  // namespace tileproof
