-- What the emulator tests do at a C64. The test defines `symbols` and `steps()`.

local JOYSTICK = {UP = "P1 Up", RIGHT = "P1 Right", DOWN = "P1 Down", LEFT = "P1 Left", FIRE = "P1 Button 1"}
-- By row and bit of the keyboard's matrix.
local KEYS = {
  UP = {1, 1}, RIGHT = {2, 2}, DOWN = {1, 5}, LEFT = {1, 2}, FIRE = {7, 4}, F1 = {0, 4}, F3 = {0, 5},
  ["1"] = {7, 0}, ["2"] = {7, 3}, ["3"] = {1, 0}, ["4"] = {1, 3},
  G = {3, 2}, H = {3, 5}, N = {4, 7}, P = {5, 1}, Q = {7, 6}, R = {2, 1}, Z = {1, 4},
  B = {3, 4}, C = {2, 4}, F = {2, 5}, J = {4, 2}, K = {4, 5}, L = {5, 2}, M = {4, 4}, T = {2, 6}, V = {3, 7},
  X = {2, 7}, Y = {3, 1}, ["7"] = {3, 0},
  SHIFT = {1, 7}, ACROSS = {0, 2}, RETURN = {0, 1},
}
local uses_joystick = false

function joystick(is_used) uses_joystick = is_used end

function control(name)
  if uses_joystick then return machine.ioport.ports[":joy2:joy:JOY"].fields[JOYSTICK[name]] end
  local row, bit = table.unpack(KEYS[name])
  return machine.ioport.ports[":ROW" .. row]:field(1 << bit)
end

-- Gives the frames that it took.
function await(what, holds)
  for frames = 0, 1500 do
    if holds() then return frames end
    wait(1)
  end
  error("never saw " .. what .. " in " .. memory:read_range(0xcc00, 0xcfe7, 8):gsub("[^ -_]+", "|"))
end

function see(text)
  await(text, function() return memory:read_range(0xcc00, 0xcfe7, 8):find(text, 1, true) end)
end

-- Until a level has been drawn and has come to rest.
function ready()
  await("a level", function()
    local line = memory:read_range(0xcc00, 0xcc27, 8)
    return (line:find("MOVES 0000") or line:find("SELECT UNIT")) and memory:read_u8(symbols.busy) == 0
  end)
  wait(5)
end

function press(names)
  for name in names:gmatch("%S+") do
    control(name):set_value(1)
    wait(2)
    control(name):clear_value()
    wait(2)
    await("rest", function() return memory:read_u8(symbols.busy) == 0 end)
  end
end

-- Turns the pages of any messages until some text shows.
function read_on(text)
  await(text, function()
    if memory:read_u8(symbols.is_at_message) ~= 0 then press("FIRE") end
    return memory:read_range(0xcc00, 0xcfe7, 8):find(text, 1, true)
  end)
end

function shot(name)
  wait(3)
  machine.screens[":screen"]:snapshot(name .. ".png")
end

-- Frames until the bytes at an address change.
function frames_to_change(address, size)
  local function bytes() return memory:read_range(address, address + size - 1, 8) end
  local before = bytes()
  return await("a change", function() return bytes() ~= before end)
end

-- Gives the values that the program writes to a register of the SID in some frames.
function listen(register, frames)
  local heard = {}
  local tap = memory:install_write_tap(0xd400 + register, 0xd400 + register, "listen", function(_, value)
    if memory:read_u8(1) & 3 ~= 0 then heard[value] = true end
  end)
  wait(frames)
  tap:remove()
  local values = {}
  for value in pairs(heard) do values[#values + 1] = value end
  table.sort(values)
  return table.concat(values, " ")
end

-- MAME exits with 0 after an error, and its own exit often crashes.
function after_boot()
  local passed, fault = pcall(steps)
  print(passed and "PASS" or fault)
  io.stdout:flush()
  os.exit(passed)
end
