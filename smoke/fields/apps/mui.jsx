import Autocomplete from "@mui/material/Autocomplete";
import MenuItem from "@mui/material/MenuItem";
import Slider from "@mui/material/Slider";
import TextField from "@mui/material/TextField";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DatePicker } from "@mui/x-date-pickers/DatePicker";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const CITIES = ["Lima", "Lisburn", "Lisbon", "Lismore", "Lyon"];
const items = (labels) =>
  labels.map((label) => (
    <MenuItem key={label} value={label}>
      {label}
    </MenuItem>
  ));

function App() {
  const [trip, setTrip] = useState({ name: "", city: null, day: null, seat: "Economy", extras: ["Meal"], bags: 0 });
  const set = (key, value) => setTrip((old) => ({ ...old, [key]: value }));
  const bind = (key) => ({ value: trip[key], onChange: (event) => set(key, event.target.value) });
  globalThis.state = () => ({ ...trip, day: trip.day?.format("YYYY-MM-DD") });
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <form style={{ display: "grid", gap: 16, width: 320, margin: 16 }}>
        <TextField label="Name" {...bind("name")} />
        <Autocomplete
          options={CITIES}
          value={trip.city}
          onChange={(_, city) => set("city", city)}
          renderInput={(params) => <TextField {...params} label="City" />}
        />
        <DatePicker label="Departure" value={trip.day} onChange={(day) => set("day", day)} />
        <TextField select label="Seat" {...bind("seat")}>
          {items(["Economy", "Premium Economy", "Business"])}
        </TextField>
        <TextField select label="Extras" slotProps={{ select: { multiple: true } }} {...bind("extras")}>
          {items(["Meal", "Lounge", "Wi-Fi"])}
        </TextField>
        <Autocomplete
          multiple
          limitTags={1}
          options={CITIES}
          defaultValue={CITIES.slice(0, 3)}
          onChange={(_, stops) => set("stops", stops)}
          renderInput={(params) => <TextField {...params} label="Stops" />}
        />
        <Slider aria-label="Bags" max={5} {...bind("bags")} />
      </form>
    </LocalizationProvider>
  );
}

createRoot(document.querySelector("#app")).render(<App />);
