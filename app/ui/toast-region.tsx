import * as Toast from "@radix-ui/react-toast";
import { X } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";

export type ToastMessage = { id: number; title: string; text?: string; destructive?: boolean };

/** Shows one toast at a time: a message with a new `id` replaces the last. */
export function ToastRegion({ toast }: { toast: ToastMessage | null }): ReactNode {
  return (
    <Toast.Provider duration={5000} swipeThreshold={50}>
      {toast && (
        <Toast.Root
          key={toast.id}
          className={`on-navy flex translate-x-(--radix-toast-swipe-move-x) items-start gap-3 rounded-xl border border-white/30 p-4 shadow-lift ${toast.destructive ? "bg-rescue-700" : ""}`}
        >
          <div className="flex-1">
            <Toast.Title className="font-semibold">{toast.title}</Toast.Title>{" "}
            {toast.text && <Toast.Description className="text-sm">{toast.text}</Toast.Description>}
          </div>
          <Toast.Close aria-label="Close" className="rounded-full p-1 hover:bg-white/20">
            <Icon of={X} size={20} />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport
        hotkey={["F8"]}
        className="fixed right-0 bottom-0 z-50 w-full max-w-md p-4 outline-none empty:hidden"
      />
    </Toast.Provider>
  );
}
