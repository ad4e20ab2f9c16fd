// Before a steal game: which circle this is, who is here, and how the order is drawn.
import { useState } from "preact/hooks";
import { begin, close, remark, say } from "../game";
import type { Circle, LobbyScreen } from "../protocol";
import { Dock, Key, Paper } from "./parts";

interface Guest {
  name: string;
  isHere: boolean;
  number: string;
}

function expected(circle: Circle | undefined, everyone: string[]): { guests: Guest[]; players: string } {
  const guests = (circle?.names ?? everyone).map((name) => ({ name, isHere: !!circle?.names, number: "" }));
  return { guests, players: String(circle?.players) };
}

export function Lobby({ shown }: { shown: LobbyScreen }) {
  const { circles, everyone, draws } = shown;
  const [circle, setCircle] = useState(0);
  const [draw, setDraw] = useState(draws[0]);
  const [{ guests, players }, setRoom] = useState(expected(circles[0], everyone));
  const setPlayers = (count: string | number) => setRoom({ guests, players: String(count) });
  const step = (by: number) => setPlayers(Math.max(0, (Number(players) || 0) + by));
  const edit = (place: number, edited: Guest) => {
    const next = guests.with(place, edited);
    const by = circles[circle]?.names ? hereOf(next).length - hereOf(guests).length : 0;
    setRoom({ guests: next, players: String(Math.max(hereOf(next).length, (Number(players) || 0) + by)) });
  };
  const pickCircle = (place: number) => {
    setCircle(place);
    setRoom(expected(circles[place], everyone));
  };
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
            <Choice name="which-circle" labels={circles.map(({ label }) => label)} picked={circle} pick={pickCircle} />
          )}
          <Choice
            name="which-order"
            labels={draws.map(({ label }) => label)}
            picked={draws.findIndex(({ value }) => value === draw?.value)}
            pick={(place) => setDraw(draws[place])}
          />
          <fieldset>
            <legend>{say("who-is-here")}</legend>
            <div class="head-count">
              <label for="players-here">{say("players")}</label>
              <button type="button" class="key repeats" aria-label={say("fewer")} onClick={() => step(-1)}>
                −
              </button>
              <input
                id="players-here"
                inputMode="numeric"
                value={players}
                onInput={({ currentTarget }) => setPlayers(currentTarget.value)}
              />
              <button type="button" class="key repeats" aria-label={say("more-players")} onClick={() => step(1)}>
                +
              </button>
            </div>
            {(draw?.takesNumbers ? guests.length > 0 : Number(players) > hereOf(guests).length) && <p>{draw?.hint}</p>}
            <ul class="guests-here">
              {guests.map((guest, place) => (
                <GuestLine key={place} guest={guest} hasNumber={!!draw?.takesNumbers} edit={(to) => edit(place, to)} />
              ))}
            </ul>
          </fieldset>
        </div>
      </div>
      <Dock>
        <div class="keys">
          <Key onClick={close}>{say("back")}</Key>
          <Key kind="main" onClick={() => begin({ circle, draw: draw?.value ?? "", players, here: hereOf(guests) })}>
            {say("start")}
          </Key>
        </div>
      </Dock>
    </>
  );
}

function hereOf(guests: Guest[]): Guest[] {
  return guests.filter(({ isHere }) => isHere);
}

function Choice(props: { name: string; labels: string[]; picked: number; pick: (place: number) => void }) {
  const { name, labels, picked, pick } = props;
  return (
    <fieldset>
      <legend>{say(name)}</legend>
      <div class={`options ${name}`}>
        {labels.map((label, place) => (
          <label key={label} class="option">
            <input type="radio" name={name} checked={place === picked} onChange={() => pick(place)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function GuestLine({ guest, hasNumber, edit }: { guest: Guest; hasNumber: boolean; edit: (to: Guest) => void }) {
  return (
    <li class="option">
      <label>
        <input type="checkbox" checked={guest.isHere} onChange={() => edit({ ...guest, isHere: !guest.isHere })} />
        <bdi>{guest.name}</bdi>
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
