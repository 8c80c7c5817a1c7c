import { Select } from "antd";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const optionsFor = (labels) => labels.map((label, index) => ({ label, value: index + 1 }));
const PORTS = optionsFor(Array.from({ length: 3000 }, (_, index) => `Port ${index + 1}`));
const CARGO = optionsFor(["Coal", "Grain", "Salt", "Timber"]);

function App() {
  const [order, setOrder] = useState({ cargo: [1, 2] });
  globalThis.state = () => order;
  const bound = (name) => ({
    value: order[name],
    onChange: (value) => setOrder({ ...order, [name]: value }),
    style: { width: 300 },
  });
  const search = { optionFilterProp: "label" };
  return (
    <form>
      <Select aria-label="Port" placeholder="Any" showSearch={search} options={PORTS} {...bound("port")} />
      <Select aria-label="Berth" options={PORTS.slice(0, 40)} {...bound("berth")} />
      <div style={{ cursor: "pointer" }}>
        <Select aria-label="Pier" options={CARGO} getPopupContainer={(box) => box.parentNode} {...bound("pier")} />
      </div>
      <Select aria-label="Cargo" mode="multiple" showSearch={search} options={CARGO} {...bound("cargo")} />
      <Select
        aria-label="Stops"
        mode="multiple"
        maxTagCount={1}
        showSearch={search}
        options={PORTS.slice(0, 400)}
        {...bound("stops")}
      />
    </form>
  );
}

createRoot(document.querySelector("#app")).render(<App />);
