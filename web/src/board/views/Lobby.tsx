// Before a steal game: which circle this is, who is here, and how the order is drawn.
import { useEffect, useState } from "preact/hooks";
import { begin, close, remark, say } from "../game";
import { guestsHere, keepAnswers, restoreAnswers, withGuests } from "../lobby-answers";
import type { Guest, LobbyAnswers, Room } from "../lobby-answers";
import type { LobbyScreen } from "../protocol";
import { showOnTv } from "../room-feed";
import { isLobbysKey } from "../store";
import { Choice } from "./Choice";
import { Paper } from "./Paper";
import { Dock, Key } from "./parts";

/** Holds the answers, keeps each change on the device, and follows those made in another tab. */
function useAnswers(shown: LobbyScreen): [LobbyAnswers, (change: Partial<LobbyAnswers>) => void] {
  const [answers, setAnswers] = useState(() => restoreAnswers(shown));
  useEffect(() => {
    const follow = (event: StorageEvent) => {
      if (isLobbysKey(event)) setAnswers(restoreAnswers(shown));
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [shown]);
  const answer = (change: Partial<LobbyAnswers>) => {
    const changed = { ...answers, ...change };
    setAnswers(changed);
    keepAnswers(changed);
  };
  return [answers, answer];
}

/** The form that the host fills in before a game, with the button that starts it. */
export function Lobby({ shown }: { shown: LobbyScreen }) {
  const { circles, draws } = shown;
  const [answers, answer] = useAnswers(shown);
  const { circle, rooms } = answers;
  const draw = draws.find(({ value }) => value === answers.draw);
  const room = rooms[circle] ?? { guests: [], players: "" };
  const { guests, players } = room;
  const setRoom = (changed: Room) => answer({ rooms: rooms.with(circle, changed) });
  const setPlayers = (count: string | number) => setRoom({ guests, players: String(count) });
  const stepPlayers = (by: number) => setPlayers(Math.max(0, (Number(players) || 0) + by));
  const areNamesKnown = Boolean(circles[circle]?.names);
  const edit = (place: number, guest: Guest) => setRoom(withGuests(room, guests.with(place, guest), areNamesKnown));
  const takesNumbers = draw?.takesNumbers ?? false;
  const hasUnnamedPlayers = Number(players) > guestsHere(guests).length;
  const needsHint = takesNumbers ? guests.length > 0 : hasUnnamedPlayers;
  const pickCircle = (place: number) => answer({ circle: place });
  return (
    <>
      <div class="scroll">
        <Paper shown={shown}>
          <div>
            <h1>{shown.heading}</h1>
            <p class="subtitle">{shown.title}</p>
          </div>
        </Paper>
        <div class="questions" onInput={() => (remark.value = null)}>
          {circles.length > 1 && (
            <Choice
              name="which-circle"
              question={say("which-circle")}
              options={circles}
              picked={circle}
              pick={pickCircle}
            />
          )}
          <Choice
            name="which-order"
            question={shown.question}
            options={draws}
            picked={draws.findIndex(({ value }) => value === draw?.value)}
            pick={(place) => answer({ draw: draws[place]?.value ?? "" })}
          />
          <fieldset>
            <legend>{say("who-is-here")}</legend>
            <div class="head-count">
              <label for="players-here">{say("players")}</label>
              <button type="button" class="key repeats" aria-label={say("fewer")} onClick={() => stepPlayers(-1)}>
                −
              </button>
              <input
                id="players-here"
                inputMode="numeric"
                value={players}
                onInput={({ currentTarget }) => setPlayers(currentTarget.value)}
              />
              <button type="button" class="key repeats" aria-label={say("more-players")} onClick={() => stepPlayers(1)}>
                +
              </button>
            </div>
            {needsHint && <p>{draw?.hint}</p>}
            <ul class="guests-here">
              {guests.map((guest, place) => (
                <GuestLine
                  key={place}
                  guest={guest}
                  isRemote={circles[circle]?.remote.includes(guest.name) ?? false}
                  hasNumber={takesNumbers}
                  edit={(to) => edit(place, to)}
                />
              ))}
            </ul>
          </fieldset>
        </div>
      </div>
      <Dock>
        <div class="keys">
          <Key onClick={close}>{say("back")}</Key>
          <Key onClick={showOnTv}>{say("show-on-tv")}</Key>
          <Key
            kind="main"
            stop="main"
            onClick={() => begin({ circle, draw: answers.draw, players, here: guestsHere(guests) })}
          >
            {say("start")}
          </Key>
        </div>
      </Dock>
    </>
  );
}

interface GuestProps {
  guest: Guest;
  isRemote: boolean;
  hasNumber: boolean;
  edit: (to: Guest) => void;
}

/** One guest in the list: a tick for being here and, with `hasNumber`, a box for the number on their slip. */
function GuestLine({ guest, isRemote, hasNumber, edit }: GuestProps) {
  return (
    <li class="option">
      <label>
        <input type="checkbox" checked={guest.isHere} onChange={() => edit({ ...guest, isHere: !guest.isHere })} />
        <span>
          <bdi>{guest.name}</bdi> {isRemote && <small>{say("on-call")}</small>}
        </span>
      </label>
      {hasNumber && guest.isHere && (
        <input
          inputMode="numeric"
          placeholder="#"
          aria-label={`${say("their-number")}: ${guest.name}`}
          value={guest.number}
          onInput={({ currentTarget }) => edit({ ...guest, number: currentTarget.value })}
        />
      )}
    </li>
  );
}
