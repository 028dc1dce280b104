---@meta
-- What Colony gives a script, and what a script may define, for the Lua language server.

---A place on the grid. There is one value for each place, so hexes compare with == and serve as keys.
---@class Hex
---@field q integer grows eastward
---@field r integer grows south-eastward
local Hex = {}

---The number of steps to another hex.
---@param other Hex
---@return integer
function Hex:distance(other) end

---The next hex in a direction, on the field or not.
---@param direction integer 1 to 6, clockwise from east
---@return Hex
function Hex:neighbour(direction) end

---The hex at q, r. Not in Life rules.
---@param q integer
---@param r integer
---@return Hex
function hex(q, r) end

---@alias Phase "building"|"placing"|"splitting"|"over"

---A tile, a placement or a split. The fields that its phase has no use for are nil.
---@class Move
---@field phase Phase
---@field hexes Hex[] the four hexes of a tile
---@field from Hex the stack that splits
---@field to Hex where the first stack or the split pieces go
---@field pieces integer how many split off

---For each feature, a seat's amount less that of its leading rival.
---@class Features
---@field hexes number hexes held, or the points under a variant
---@field spare number pieces still to spread, as far as there are free hexes to reach
---@field territory number free hexes that the player reaches before anyone else
---@field crowded number spare pieces for which the player's territory has no room
---@field exposed number spare pieces left without room if rivals took every hex that they can land on
---@field one_exit number spare pieces in stacks with one way out
---@field two_exits number spare pieces in stacks with two ways out
---@field threatened number spare pieces that a rival can shut in before their owner moves
---@field sealed number spare pieces with room that no rival can enter
---@field mobility number open directions of all stacks that can split
---@field height number spare pieces squared, stack by stack, over 16: many pieces in one place
---@field tempo number 1 for the player to move
---@field herd number the largest connected group, where that breaks ties
---@field intuition number what the learned network adds to the other features, in hexes

---The settings of the game.
---@class Rules
---@field players integer
---@field tiles integer for each player
---@field stack integer pieces in a first stack
---@field tile Hex[] the shape of a tile
---@field touch string "field" or "previous"
---@field slide string "farthest" or "any"
---@field tiebreak string "none" or "herd"

---What a stack touches. The edge is the open plane and the holes.
---@alias Contact "rival"|"own"|"free"|"edge"

---The state of a game. It is read-only.
---@class Position
---@field players integer
---@field turn integer the seat to move, from 1
---@field phase Phase
---@field tiles_left integer still to lay, by all players together
---@field rules Rules
---@field last_move Move? nil if it is not known. Not in variants.
local Position = {}

---Every hex of the field, in the order of laying.
---@return Hex[]
function Position:hexes() end

---The hexes of a seat's stacks.
---@param seat integer
---@param height? integer leaves out the stacks that are lower
---@return Hex[]
function Position:stacks(seat, height) end

---How many sides of a seat's stacks touch something.
---@param seat integer
---@param with Contact
---@param height? integer leaves out the stacks that are lower
---@return integer
function Position:contacts(seat, with, height) end

---The pieces across those sides. A stack that is touched twice counts twice.
---@param seat integer
---@param with Contact
---@param height? integer leaves out the stacks that are lower
---@return integer
function Position:contact_pieces(seat, with, height) end

---How many hexes a seat holds.
---@param seat integer
---@return integer
function Position:held(seat) end

---The size of a seat's largest connected group.
---@param seat integer
---@return integer
function Position:herd(seat) end

---Whether a hex is part of the field.
---@param at Hex
---@return boolean
function Position:has(at) end

---Whether a hex is part of the field and has no stack.
---@param at Hex
---@return boolean
function Position:is_free(at) end

---Whether a hex of the field borders the open plane.
---@param at Hex
---@return boolean
function Position:is_outer(at) end

---The seat whose stack is on a hex, or nil.
---@param at Hex
---@return integer?
function Position:owner(at) end

---The height of the stack on a hex, or 0.
---@param at Hex
---@return integer
function Position:pieces(at) end

---The hexes of the field that touch a hex.
---@param at Hex
---@return Hex[]
function Position:neighbours(at) end

---Where pieces that slide from a hex can stop, before a variant has its say.
---@param at Hex
---@return Hex[]
function Position:targets(at) end

---The connected groups of free hexes.
---@return Hex[][]
function Position:regions() end

---The free hexes that are connected to a hex by free hexes, with itself if it is free.
---@param at Hex
---@return Hex[]
function Position:region(at) end

---The size of that region.
---@param at Hex
---@return integer
function Position:room(at) end

---The fewest steps from one hex of the field to another over free hexes, or nil if there is no way.
---@param from Hex
---@param to Hex
---@return integer?
function Position:distance(from, to) end

---The legal moves. Not in variants.
---@return Move[]
function Position:moves() end

---The position after a legal move. Not in variants.
---@param move Move|string
---@return Position
function Position:after(move) end

---A seat's points: its hexes, unless a variant counts otherwise. Not in variants.
---@param seat integer
---@return integer
function Position:score(seat) end

---A seat's features, once every tile is laid. Not in variants.
---@param seat integer
---@return Features
function Position:features(seat) end

---The weighted sum of a seat's features, once every tile is laid. Not in variants.
---@param seat integer
---@return number
function Position:estimate(seat) end

---Declares a number that sliders, settings and the tuner can change, and returns its value.
---Only while a player's script loads.
---@param name string
---@param default number
---@param least number
---@param most number
---@return number
function param(name, default, least, most) end

-- A script for the computer player sets any of these.

---What one unit of each feature is worth, in hexes. Changes count only while the script loads.
---@type Features
weights = nil

---What a position is worth to one seat, in hexes. The evaluation gains the seat's less its best rival's.
---@type fun(position: Position, seat: integer): number
seat_bonus = nil

---Hexes to add to what the computer makes of a legal tile.
---@type fun(position: Position, move: Move): number
tile_bonus = nil

---Hexes to add to what the computer makes of a legal place for the first stack.
---@type fun(position: Position, move: Move): number
placement_bonus = nil

---A term that is added to the evaluation as it is, in hexes. No rival's is subtracted.
---@type fun(position: Position, seat: integer, features: Features): number
bonus = nil

---The whole evaluation: the seat's expected lead, in hexes.
---@type fun(position: Position, seat: integer, features: Features): number
evaluate = nil

---Rates a legal tile. The highest is laid.
---@type fun(position: Position, move: Move): number
score_tile = nil

---Rates a legal place for the first stack. The highest is taken.
---@type fun(position: Position, move: Move): number
score_placement = nil

---Picks the move, or returns nil to leave it to the other hooks and the search.
---@type fun(position: Position, moves: Move[]): Move|string|nil
choose = nil

-- A variant of the game sets any of these.

---Whether a tile that the plain rules allow may be laid.
---@type fun(position: Position, move: Move): boolean
allow_tile = nil

---Whether a first stack that the plain rules allow may be placed.
---@type fun(position: Position, move: Move): boolean
allow_placement = nil

---Whether a split that the plain rules allow may be made.
---@type fun(position: Position, move: Move): boolean
allow_split = nil

---A seat's points, from -100 to 100.
---@type fun(position: Position, seat: integer): integer
score = nil

-- A rule of Life sets next_state, and may set the other two.

---For each state from 0, how many neighbours are in it.
---@alias Counts table<integer, integer>

---A cell's next state, where true is 1 and false is 0. The neighbours come clockwise.
---@type fun(cell: integer, count: Counts, neighbours: integer[]): integer|boolean
next_state = nil

---How many states there are, counting the empty state 0. The default is 2.
---@type integer
states = nil

---Which cells touch: eight, six or four. The default is "squares".
---@type "squares"|"hexes"|"cross"
grid = nil
