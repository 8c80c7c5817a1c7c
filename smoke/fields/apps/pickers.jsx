import { useState } from "react";
import DatePicker from "react-datepicker";
import { createRoot } from "react-dom/client";
import Select from "react-select";

const OPTIONS = ["Berlin", "Lisbon", "Oslo", "Zagreb"].map((label) => ({ label, value: label }));

function App() {
  const [stops, setStops] = useState(OPTIONS.slice(0, 2));
  const [home, setHome] = useState(null);
  const [day, setDay] = useState(null);
  globalThis.state = () => ({ stops: stops.map(({ value }) => value), home: home?.value, day: day?.toDateString() });
  return (
    <form>
      <Select aria-label="Stops" isMulti options={OPTIONS} value={stops} onChange={setStops} />
      <Select aria-label="Home" isSearchable={false} options={OPTIONS} value={home} onChange={setHome} />
      <label htmlFor="day">Day</label>
      <DatePicker id="day" selected={day} onChange={setDay} popperPlacement="bottom-start" />
    </form>
  );
}

createRoot(document.querySelector("#app")).render(<App />);
